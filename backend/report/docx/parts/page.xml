{{define "body_start" -}}
<?xml version="1.0" encoding="UTF-8"?>
<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing"><w:body>
{{end}}

{{/* A4 with margins of 37, 35, 28 (inner) and 26 mm, and a grid of 22 lines. Lengths are twips.
     The 28 characters come from the spacing in Normal: LibreOffice gives each two cells of a character grid. */}}
{{define "body_end" -}}
<w:sectPr>
<w:headerReference w:type="default" r:id="rId1"/><w:headerReference w:type="even" r:id="rId2"/>
<w:footerReference w:type="default" r:id="rId3"/><w:footerReference w:type="even" r:id="rId4"/>
{{- if .Landscape}}
<w:pgSz w:w="16838" w:h="11906" w:orient="landscape"/>
<w:pgMar w:top="1587" w:right="2041" w:bottom="1474" w:left="2041" w:header="851" w:footer="851" w:gutter="0"/>
{{- else}}
<w:pgSz w:w="11906" w:h="16838"/>
<w:pgMar w:top="2098" w:right="1474" w:bottom="1984" w:left="1587" w:header="1134" w:footer="1418" w:gutter="0"/>
<w:docGrid w:type="lines" w:linePitch="579"/>
{{- end}}
</w:sectPr></w:body></w:document>
{{- end}}

{{define "settings" -}}
<w:settings xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
<w:zoom w:percent="100"/><w:mirrorMargins/><w:defaultTabStop w:val="632"/><w:evenAndOddHeaders/><w:characterSpacingControl w:val="compressPunctuation"/>
<w:compat><w:useFELayout/><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>
<w:themeFontLang w:val="en-US" w:eastAsia="zh-CN"/>
</w:settings>
{{- end}}

{{define "header" -}}
<w:hdr xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:p><w:pPr><w:pStyle w:val="Header"/></w:pPr>{{with .Header}}<w:r><w:t>{{x .}}</w:t></w:r>{{end}}</w:p></w:hdr>
{{- end}}

{{/* The page number stands one character in from the outer side. */}}
{{define "footer" -}}
<w:ftr xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:p><w:pPr><w:pStyle w:val="Footer"/><w:jc w:val="{{.}}"/></w:pPr>
<w:r><w:t xml:space="preserve">— </w:t></w:r>
<w:r><w:fldChar w:fldCharType="begin"/></w:r><w:r><w:instrText xml:space="preserve"> PAGE </w:instrText></w:r>
<w:r><w:fldChar w:fldCharType="separate"/></w:r><w:r><w:t>1</w:t></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r>
<w:r><w:t xml:space="preserve"> —</w:t></w:r>
</w:p></w:ftr>
{{- end}}

{{define "table_start" -}}
<w:tbl><w:tblPr>
<w:tblStyle w:val="TableGrid"/><w:tblW w:w="{{.Width}}" w:type="dxa"/><w:jc w:val="center"/><w:tblLayout w:type="fixed"/>
<w:tblLook w:val="0620" w:firstRow="1" w:noHBand="1" w:noVBand="1"/>{{with .Title}}<w:tblCaption w:val="{{x (printf "%.80s" .)}}"/>{{end}}
</w:tblPr><w:tblGrid>{{range .Columns}}<w:gridCol w:w="{{.Width}}"/>{{end}}</w:tblGrid>
{{end}}

{{define "drawing" -}}
<w:p><w:pPr><w:pStyle w:val="Figure"/>{{if .KeepNext}}<w:keepNext/>{{end}}</w:pPr><w:r><w:drawing>
<wp:inline distT="0" distB="0" distL="0" distR="0">
<wp:extent cx="{{.Width}}" cy="{{.Height}}"/><wp:docPr id="{{.ID}}" name="Figure {{.ID}}" descr="{{x .Description}}"/>
<a:graphic xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main">
{{- if .Chart}}
<a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/chart"><c:chart xmlns:c="http://schemas.openxmlformats.org/drawingml/2006/chart" r:id="rId10{{.N}}"/></a:graphicData>
{{- else}}
<a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture"><pic:pic xmlns:pic="http://schemas.openxmlformats.org/drawingml/2006/picture">
<pic:nvPicPr><pic:cNvPr id="{{.ID}}" name="image{{.N}}"/><pic:cNvPicPr/></pic:nvPicPr>
<pic:blipFill><a:blip r:embed="rId10{{.N}}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>
<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext cx="{{.Width}}" cy="{{.Height}}"/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr>
</pic:pic></a:graphicData>
{{- end}}
</a:graphic></wp:inline></w:drawing></w:r></w:p>
{{end}}
