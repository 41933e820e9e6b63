{{/* A series or a shape that someone adds in Word takes these colours. The schema wants three of each style. */ -}}
<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="Luzheng"><a:themeElements>
<a:clrScheme name="Luzheng">
 <a:dk1><a:srgbClr val="000000"/></a:dk1>
 <a:lt1><a:srgbClr val="FFFFFF"/></a:lt1>
 <a:dk2><a:srgbClr val="44546A"/></a:dk2>
 <a:lt2><a:srgbClr val="F2F2F2"/></a:lt2>
 <a:accent1><a:srgbClr val="2F5597"/></a:accent1>
 <a:accent2><a:srgbClr val="1FA39A"/></a:accent2>
 <a:accent3><a:srgbClr val="E9A23B"/></a:accent3>
 <a:accent4><a:srgbClr val="8A67D6"/></a:accent4>
 <a:accent5><a:srgbClr val="DF6B7D"/></a:accent5>
 <a:accent6><a:srgbClr val="62B1EA"/></a:accent6>
 <a:hlink><a:srgbClr val="2F5597"/></a:hlink>
 <a:folHlink><a:srgbClr val="8A67D6"/></a:folHlink>
</a:clrScheme>
<a:fontScheme name="Luzheng">
 <a:majorFont><a:latin typeface="Times New Roman"/><a:ea typeface="宋体"/><a:cs typeface=""/></a:majorFont>
 <a:minorFont><a:latin typeface="Times New Roman"/><a:ea typeface="宋体"/><a:cs typeface=""/></a:minorFont>
</a:fontScheme>
<a:fmtScheme name="Luzheng">
 <a:fillStyleLst>{{range 3}}<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>{{end}}</a:fillStyleLst>
 <a:lnStyleLst>{{range 3}}<a:ln w="6350"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>{{end}}</a:lnStyleLst>
 <a:effectStyleLst>{{range 3}}<a:effectStyle><a:effectLst/></a:effectStyle>{{end}}</a:effectStyleLst>
 <a:bgFillStyleLst>{{range 3}}<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>{{end}}</a:bgFillStyleLst>
</a:fmtScheme>
</a:themeElements></a:theme>
