import pytest
from imports import ROOT, imported_files
from ruamel.yaml import YAML

STAGES = {
    f"{path.parent.relative_to(ROOT)}:{name}": stage.get("do", stage)
    for path in [ROOT / "dvc.yaml", *ROOT.glob("studies/*/dvc.yaml")]
    for name, stage in YAML(typ="safe").load(path)["stages"].items()
}


@pytest.mark.parametrize("name", STAGES)
def test_a_stage_depends_on_exactly_the_code_that_it_imports(name):
    stage = STAGES[name]
    listed = {dep for dep in stage["deps"] if dep.endswith(".py")}
    assert listed == imported_files(stage["cmd"].split()[2])
