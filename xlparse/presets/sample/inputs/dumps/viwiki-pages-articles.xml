<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="vi">
  <siteinfo>
    <namespaces>
      <namespace key="0" />
      <namespace key="6">Tập tin</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>Sen (thực vật)</title>
    <ns>0</ns>
    <id>1</id>
    <revision><text>'''Sen''' ([[chữ Hán]]: 蓮) là một loài cây mọc dưới nước.&lt;ref&gt;Sổ tay vườn&lt;/ref&gt;
== Lịch sử ==
…
== Đặc điểm ==
…</text></revision>
  </page>
  <page>
    <title>Trà</title>
    <ns>0</ns>
    <id>2</id>
    <revision><text>'''Trà''' ({{zh|s=茶}}) là một thức uống.
== Lịch sử ==
…</text></revision>
  </page>
  <page>
    <title>Lúa</title>
    <ns>0</ns>
    <id>3</id>
    <revision><text>'''Lúa''' là cây cho gạo.
== Đặc điểm ==
…
== Lịch sử ==
…</text></revision>
  </page>
  <page>
    <title>Mèo</title>
    <ns>0</ns>
    <id>4</id>
    <revision><text>'''Mèo''' là con vật bắt chuột.
== Đặc điểm ==
…</text></revision>
  </page>
  <page>
    <title>Năm 1010</title>
    <ns>0</ns>
    <id>5</id>
    <revision><text>Một năm.</text></revision>
  </page>
  <page>
    <title>Danh sách sông</title>
    <ns>0</ns>
    <id>6</id>
    <revision><text>Tên các con sông.</text></revision>
  </page>
</mediawiki>
