from xlparse.cli.main import main

main()
