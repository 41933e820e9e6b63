# How Chinese laws, standards and official papers are worded. Most entries are regular expressions,
# in which a space is any blank and \N is a character of a numeral.

# The label of an article, with its number and that of an inserted article, then what parts it from the text.
article: '^(第 *(\N(?: ?\N){0,8}) *[条條](?:之(\N{1,3}))?)([\s\p{Zs}:：]*)'
# How the words after a label go on when they only refer to that article.
reference: '^(?:[的、，,。；;）)”]|中[“的所规第，]|[至到]第?\N+[条款项]|[规規]定|所[称列述规指]|第 *\N+ *[款项項条條]|[（(]\N+[）)]项|[和或及与]者?第|以及|[之有相][规关]规?定|修改为|改为|以?外的|情形[的之]|等[有相规条])'
# The divisions of a law, largest first.
divisions: ['^第 *\N+ *[编編篇]', '^第 *\N+ *分编', '^第 *\N+ *章', '^第 *\N+ *[节節]', '^(?:[一二三四五六七八九十]+、|[总附] *则$)']
# The unmarked headings of any other paper, largest first.
outline:
  - '^第 *\N+ *(?:部分|[编篇章])'
  - '^(?:第 *\N+ *节|【[^】]+】$)'
  - '^[一二三四五六七八九十]+ *、'
  - '^[（(][一二三四五六七八九十]+[）)]'
heading_label: '^(?:第 *\N+ *(?:分编|部分|[编編篇章节節])|附 *[件录表图] *(?:\N+|[A-Z])|[A-Z]?[0-9.]*[0-9]\.? )'
# The number of a standard's clause: 5, 5.2.1, 1.0.3, A.2.
clause: '^((?:[0-9０-９]{1,2}|[A-Z])(?: ?[.．] ?[0-9０-９]{1,3}){0,4})([\s\p{Zs}.．、]*)'
# What follows a number that is a quantity, and so no clause's.
quantity: '^(?:[0-9%％~～×/)）|-]|(?:[kcm]?m|kg|t|h|s|min|kN|MPa)\b|[米吨倍万元]|[年月日](?:$|[^度常报])|公里|千米|小时|分钟)'
annex: '^(附 *(?:[件录表图] *(?:\N+(?:-\N+)?|[A-Z])?)?)(?:$|[\s\p{Zs}:：.．、（(])'
# The unnumbered parts of a standard.
matter: '^(?:前 *言|引 *言|条 *文 *说 *明|参 *考 *文 *献|本.{2}用词(?:用语)?说明)$'
contents: '^(?:目 *[录錄次]|(?i:contents))$'
contents_entry: '(?:[.．·…⋯]{4,}|[…⋯]{2,}) *[（(]?[0-9ⅠⅡⅢⅣⅤIVX]+[）)]?$'
# What no heading holds, and how a paragraph ends.
sentence: '[。；;！]|[，,：:]$|[a-z]\.$'
finished: '[。；;：:！？!?][”’）)]?$|[a-z]\.$'
# How a paragraph starts when it is an item of a list.
opener: '^(?:[（(] *\N+ *[）)]|\N+ *、|[0-9]+[.．] *[^0-9]|[a-z][）)]|[-*+•●■] |注 *\N*[：:])'
figures: '[0-9]+'
page_number: '^(?:[-—–－·]* *(?:[0-9０-９]{1,4}|[ⅠⅡⅢⅣⅤⅥⅦⅧⅨⅩ]|[IVX]{1,4}) *[-—–－·]*|(?:共 *\N+ *页[\s,，/]*)?第 *\N+ *页(?:[\s,，/]*共 *\N+ *页)?|[0-9]+ */ *[0-9]+|(?i:page) [0-9]+(?: of [0-9]+)?)$'

# What stands above a title: the issuer's banner, an order's or a standard's number.
masthead: '^(?:附 *件 *\N*[：:]?|.{0,30}(?:令|文件|公告|[国家行业地方团体]{2}(?:推荐性)?标准)|.{0,30}(?:第 *\N+ *号|[〔\[［【(（] *\N{4} *[〕\]］】)）] *\N+ *号)[）)]?|(?:ICS|CCS|UDC) .*|[A-Z] ?[0-9]+|[A-Z]{2,4}[0-9]*)$'
standard_code: '^(?:代替 *)?(?:GB|JTG|JTJ|JT|GA|CJJ|CJ|JGJ|DB *([0-9]{2})[0-9]*|T/[A-Z]+)(?: */ *[TZ]?)? *[A-Z]? *[0-9][0-9./\s-]*[-—–－] *[0-9]{2,4}$'
# How the next line of a title can start, even after a line that could be a whole title.
title_goes_on: '^(?:关于|的|实施[条办细]|若干|[（(](?:试行|暂行|\N{1,2})[）)]$)'
# A covering notice, and the title of the rule that it carries.
forwarded: '(?:印发|发布|公布|颁布)《?(.{4,}?)》?的(?:通知|公告|令)$'
issued: '(?:现予|予以)[公发]布'
# A title's last words when they only name the version.
version: ' *[（(【\[][^（()）]*(?:修[正订改]本?|版本?|令[^（()）]*号|现行有效|已?废止|已?失效)[）)】\]]$'
# What else a file's name holds besides the title.
name_noise: '(?:[\s_-]*(?:副本|扫描件|全文|[（(][0-9]{1,2}[）)]))+$'
# A name's date, unless it is the day of a copy.
name_date: '(?:^|[^0-9])((?:19|20)[0-9]{2})(?:[-._年]([0-9]{1,2})[-._月]([0-9]{1,2})日?|([0-9]{2})([0-9]{2}))(?:$|[^0-9下打导备扫])'

# A line of a law's history, under its title.
note: '^[（(]? *(?:根据|依据)? *\N{4} *[年-]|^[（(].*(?:通过|[公发]布|修[正订]|施行).*[）)]$|^.{0,30}\N *号[）)]?$|^(?:发布|公布|施行|实施|生效)(?:日期|时间)'
date: '(\N{4}) *[年-] *(\N{1,2}) *[月-] *(\N{1,3}) *日?'
# What a line says when its dates are steps in that history, and the words before a date that is not.
enacted: '通过|[公发颁] *布|修[正订改]|施 *行|实 *施|批准|印发|生效|执行'
expires: '(?:[至到止]|(?:失效|废止|下载|打印)(?:日期|时间)[：:]?) *$'
# The words before and after the day on which the document itself comes into force.
commences: '(?:^|[。，；、\s.])本[^，。；第的]{1,6}(?:[经由][^。；第年]{1,30}[，,])?[自从于] *$'
in_force: '^ *[起开始]* *(?:施行|实施|执行|生效|试行)'
# Who made a local rule, in a line whose dates have been blanked.
issuer: '(?:^[（(]?| |已经)经?([^\P{Han}经各]{2,16}?(?:省|市|县|旗|自治区|自治州))(?:第\N+届)?(?:人民代表大会|人大|人民政府|政府|交通|公安|公路|[高中]级人民法院|物价|财政)'
# How a title starts when the rule is the state's, or that of a county, which places.txt does not list.
nationwide: '^(?:中华人民共和国|全国|国务院|最高人民)'
county: '^([^\P{Han}关于市区省]{1,12}自治[县旗]|[^\P{Han}关于市省国]{1,3}[^\P{Han}城上辖省的市区][县市])(?:$|[^场政容区乡道级域城])'
# What makes a short name that of some other place: 朝阳区, 南京路.
namesake: '^(?:[区县镇乡街路]|[东西南北中][路街]|大[道街])'
# How a place's other name ends when it can be nothing but the place's.
place_kind: '(?:..州|特区|贸易港)$'
# The words of front matter for the whole country.
national: [全国, 国家, 中国, national]

# The first pattern that a title matches gives the type.
types:
  - {type: template, title: '(?:模板|模版|范本|样式|式样|样本|示范文本|[Tt]emplate)(?:[（(][^（(]*[）)])?$'}
  - {type: guide, title: '(?:解读|释义|问答|讲义|笔记|心得|要点|手册|草案|征求意见稿|送审稿)[）)]?(?:[（(][^（(]*[）)])?$'}
  - {type: standard, title: '(?:[^做方想看说算用写]法|法典|条例|规定|办法|细则|规则|规程|规范|标准|准则|通则|解释|决定|批复|修正案)》?(?:[（(][^（(]*[）)])*$'}
  - {type: case, title: '案例|案卷|判决书|裁定书|决定书|认定书|调查报告|[^方预档草提议答教]案$'}
  - {type: guide, title: '(?:指南|指引|[Gg]uide)$'}
type_names:
  {standard: standard, law: standard, 法规: standard, 法律: standard, 标准: standard,
   case: case, 案例: case, guide: guide, 指南: guide, template: template, 模板: template}

digits: 零一二三四五六七八九
powers: ["", 十, 百, 千]
# Word's numbering formats that run through a list of signs.
counting:
  ideographTraditional: 甲乙丙丁戊己庚辛壬癸
  decimalEnclosedCircle: ①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳
  decimalEnclosedCircleChinese: ①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳
  lowerLetter: abcdefghijklmnopqrstuvwxyz
  upperLetter: ABCDEFGHIJKLMNOPQRSTUVWXYZ
  lowerRoman: ⅰⅱⅲⅳⅴⅵⅶⅷⅸⅹⅺⅻ
  upperRoman: ⅠⅡⅢⅣⅤⅥⅦⅧⅨⅩⅪⅫ
# What the articles of a second rule in one file are cited under, if it has no title.
appended: 附文
# What text is cited under when the start of its article is on a page that could not be read.
page: 第%d页
# What the full title of a national law starts with.
country: 中华人民共和国
