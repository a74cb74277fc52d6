<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="zh">
  <siteinfo>
    <namespaces>
      <namespace key="0" />
      <namespace key="6">文件</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>荷花</title>
    <ns>0</ns>
    <id>1</id>
    <revision><text>'''荷花'''是一種長在水裡的植物。
== 特徵 ==
…
== 歷史 ==
…</text></revision>
  </page>
  <page>
    <title>茶</title>
    <ns>0</ns>
    <id>2</id>
    <revision><text>'''茶'''是一种-{zh-cn:饮料;zh-tw:飲品}-。
== 歷史 ==
…</text></revision>
  </page>
  <page>
    <title>水稻</title>
    <ns>0</ns>
    <id>3</id>
    <revision><text>'''水稻'''是一种粮食作物。
== 歷史 ==
…
== 特徵 ==
…</text></revision>
  </page>
  <page>
    <title>貓</title>
    <ns>0</ns>
    <id>4</id>
    <revision><text>'''貓'''是一種會抓老鼠的動物。
== 特徵 ==
…</text></revision>
  </page>
  <page>
    <title>1010年</title>
    <ns>0</ns>
    <id>5</id>
    <revision><text>一个年份。</text></revision>
  </page>
  <page>
    <title>河流列表</title>
    <ns>0</ns>
    <id>6</id>
    <revision><text>河流的名字。</text></revision>
  </page>
</mediawiki>
