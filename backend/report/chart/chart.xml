<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<c:chartSpace xmlns:c="http://schemas.openxmlformats.org/drawingml/2006/chart" xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
<c:roundedCorners val="0"/>
<c:chart>
{{- with .Unit}}
<c:title>
 <c:tx><c:rich><a:bodyPr/><a:p><a:r><a:rPr sz="900" b="0"/><a:t>{{x .}}</a:t></a:r></a:p></c:rich></c:tx>
 <c:layout><c:manualLayout><c:xMode val="edge"/><c:yMode val="edge"/><c:x val="0.01"/><c:y val="0.01"/></c:manualLayout></c:layout>
 <c:overlay val="0"/>
</c:title>
{{- end}}
<c:autoTitleDeleted val="{{if .Unit}}0{{else}}1{{end}}"/>
<c:plotArea><c:layout/>
{{- if .Slices}}
<c:pieChart><c:varyColors val="1"/>{{template "series" .}}<c:firstSliceAng val="0"/></c:pieChart>
{{- else}}
{{- if .Line}}
<c:lineChart><c:grouping val="standard"/><c:varyColors val="0"/>{{template "series" .}}<c:marker val="1"/><c:axId val="1"/><c:axId val="2"/></c:lineChart>
{{- else}}
<c:barChart><c:barDir val="{{if .Lying}}bar{{else}}col{{end}}"/><c:grouping val="{{if .Stacked}}stacked{{else}}clustered{{end}}"/><c:varyColors val="0"/>
{{- template "series" .}}<c:gapWidth val="60"/>{{if .Stacked}}<c:overlap val="100"/>{{end}}<c:axId val="1"/><c:axId val="2"/></c:barChart>
{{- end}}
<c:catAx>
 <c:axId val="1"/><c:scaling><c:orientation val="{{if .Lying}}maxMin{{else}}minMax{{end}}"/></c:scaling><c:delete val="0"/><c:axPos val="{{if .Lying}}l{{else}}b{{end}}"/>
 <c:numFmt formatCode="General" sourceLinked="0"/><c:majorTickMark val="none"/><c:minorTickMark val="none"/><c:tickLblPos val="low"/>
 <c:spPr><a:ln w="6350">{{template "fill" "808080"}}</a:ln></c:spPr>
 {{- /* LibreOffice ignores tickLblSkip, and thins out only labels that are turned: here by 1/60,000 of a degree. */}}
 <c:txPr><a:bodyPr rot="{{if or .Lying (gt .LabelStep 1)}}1{{else}}0{{end}}" vert="horz"/><a:p><a:pPr><a:defRPr sz="900"/></a:pPr></a:p></c:txPr>
 <c:crossAx val="2"/><c:crosses val="autoZero"/><c:auto val="0"/><c:lblAlgn val="ctr"/><c:lblOffset val="100"/><c:tickLblSkip val="{{.LabelStep}}"/><c:noMultiLvlLbl val="1"/>
</c:catAx>
<c:valAx>
 <c:axId val="2"/><c:scaling><c:orientation val="minMax"/>{{if eq .Axis.Low 0.0}}<c:min val="0"/>{{end}}</c:scaling><c:delete val="0"/><c:axPos val="{{if .Lying}}b{{else}}l{{end}}"/>
 <c:majorGridlines><c:spPr><a:ln w="6350">{{template "fill" "D9D9D9"}}</a:ln></c:spPr></c:majorGridlines>
 <c:numFmt formatCode="{{if lt .Axis.Step 1.0}}General{{else}}#,##0{{end}}" sourceLinked="0"/><c:majorTickMark val="none"/><c:minorTickMark val="none"/><c:tickLblPos val="nextTo"/>
 <c:spPr><a:ln><a:noFill/></a:ln></c:spPr>
 <c:crossAx val="1"/><c:crosses val="{{if .Lying}}max{{else}}autoZero{{end}}"/><c:crossBetween val="between"/><c:majorUnit val="{{.Axis.Step}}"/>
</c:valAx>
{{- end}}
</c:plotArea>
{{- if or .Slices (gt (len .Drawn) 1)}}
<c:legend><c:legendPos val="{{if .Slices}}r{{else}}b{{end}}"/><c:overlay val="0"/></c:legend>
{{- end}}
<c:plotVisOnly val="1"/><c:dispBlanksAs val="{{if .Bridged}}span{{else}}gap{{end}}"/>
</c:chart>
<c:spPr><a:noFill/><a:ln><a:noFill/></a:ln></c:spPr>
<c:txPr><a:bodyPr/><a:p><a:pPr><a:defRPr sz="900">{{template "fill" "000000"}}<a:latin typeface="Times New Roman"/><a:ea typeface="宋体"/></a:defRPr></a:pPr></a:p></c:txPr>
<c:externalData r:id="rId1"><c:autoUpdate val="0"/></c:externalData>
</c:chartSpace>

{{- define "fill"}}<a:solidFill><a:srgbClr val="{{.}}"/></a:solidFill>{{end}}

{{- define "series"}}{{$last := inc (len .Labels)}}{{range $n, $s := .Drawn}}
<c:ser>
 <c:idx val="{{$n}}"/><c:order val="{{$n}}"/>
 <c:tx><c:strRef><c:f>Sheet1!${{.Column}}$1</c:f><c:strCache><c:ptCount val="1"/><c:pt idx="0"><c:v>{{x .Name}}</c:v></c:pt></c:strCache></c:strRef></c:tx>
 {{- if $.Slices}}{{range $i, $colour := $.Slices}}
 <c:dPt><c:idx val="{{$i}}"/><c:bubble3D val="0"/><c:spPr>{{template "fill" $colour}}<a:ln w="9525">{{template "fill" "FFFFFF"}}</a:ln></c:spPr></c:dPt>
 {{- end}}{{else if $.Line}}
 <c:spPr><a:ln w="{{if .Edge}}9525{{else}}19050{{end}}" cap="rnd">{{template "fill" .Colour}}{{if .Dashed}}<a:prstDash val="sysDash"/>{{end}}<a:round/></a:ln></c:spPr>
 <c:marker>{{if .Dotted}}<c:symbol val="circle"/><c:size val="4"/><c:spPr>{{template "fill" .Colour}}<a:ln><a:noFill/></a:ln></c:spPr>{{else}}<c:symbol val="none"/>{{end}}</c:marker>
 {{- else}}
 <c:spPr>{{template "fill" .Colour}}</c:spPr><c:invertIfNegative val="0"/>
 {{- end}}
 {{- if and $.Labelled (not .Edge)}}
 <c:dLbls>
  <c:numFmt formatCode="{{$.Format}}" sourceLinked="0"/><c:spPr><a:noFill/></c:spPr><c:dLblPos val="{{if $.Line}}t{{else}}outEnd{{end}}"/>
  <c:showLegendKey val="0"/><c:showVal val="1"/><c:showCatName val="0"/><c:showSerName val="0"/><c:showPercent val="0"/><c:showBubbleSize val="0"/>
 </c:dLbls>
 {{- end}}
 <c:cat><c:strRef><c:f>Sheet1!$A$2:$A${{$last}}</c:f><c:strCache><c:ptCount val="{{len $.Labels}}"/>
 {{- range $i, $label := $.Labels}}<c:pt idx="{{$i}}"><c:v>{{x $label}}</c:v></c:pt>{{end}}</c:strCache></c:strRef></c:cat>
 <c:val><c:numRef><c:f>Sheet1!${{.Column}}$2:${{.Column}}${{$last}}</c:f><c:numCache><c:formatCode>General</c:formatCode><c:ptCount val="{{len $.Labels}}"/>
 {{- range $i, $v := .Values}}{{if not (missing $v)}}<c:pt idx="{{$i}}"><c:v>{{$v}}</c:v></c:pt>{{end}}{{end}}</c:numCache></c:numRef></c:val>
 {{- if $.Line}}<c:smooth val="0"/>{{end}}
</c:ser>
{{- end}}{{end}}
