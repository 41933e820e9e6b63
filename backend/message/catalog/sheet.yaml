place: {zh: "{0} 的工作表“{1}”", en: "{0}, sheet “{1}”"}
sentences: {zh: "{0}{1}", en: " {0}{1}"}

missing: {zh: "找不到文件 {0}。", en: "There is no file {0}."}
not_file: {zh: "{0} 是文件夹或设备，请选择表格文件。", en: "{0} is a folder or a device. Choose a spreadsheet file."}
unreadable:
  zh: "无法读取 {0}：没有权限，或文件正被其他程序占用。"
  en: "{0} cannot be read. Access is denied, or another program has locked it."
damaged:
  zh: "{0} 已损坏或不完整。请重新下载或复制，或用 Excel、WPS 打开后另存为 .xlsx。"
  en: "{0} is damaged or incomplete. Download or copy it again, or open it in Excel or WPS and save as .xlsx."

other_workbook:
  zh: "{0} 是旧版或其他格式的文件（.xls、.et、.xlsb、.ods），无法直接读取。请用 Excel 或 WPS 打开，另存为 .xlsx 后再导入。"
  en: "{0} is in an old or other format (.xls, .et, .xlsb, .ods) that cannot be read. Open it in Excel or WPS and save as .xlsx."
encrypted:
  zh: "{0} 设有打开密码。请用 Excel 或 WPS 打开，去掉密码后另存为 .xlsx。"
  en: "{0} is protected by a password. Open it in Excel or WPS, remove the password and save as .xlsx."
web_page:
  zh: "{0} 实际是网页或 XML 文件（有些系统导出的 .xls 就是这样）。请用 Excel 或 WPS 打开，另存为 .xlsx 后再导入。"
  en: "{0} is really a web page or XML, as some systems' .xls exports are. Open it in Excel or WPS and save as .xlsx."
pdf: {zh: "{0} 是 PDF 文件，不是表格。请导入原始的 .xlsx 或 .csv 文件。", en: "{0} is a PDF, not a table. Import the original .xlsx or .csv file."}
picture: {zh: "{0} 是图片，不是表格。请导入原始的 .xlsx 或 .csv 文件。", en: "{0} is a picture, not a table. Import the original .xlsx or .csv file."}
json: {zh: "{0} 是 JSON 文件，不是表格。请导出为 .xlsx 或 .csv 后再导入。", en: "{0} is JSON, not a table. Export the data as .xlsx or .csv."}
document:
  zh: "{0} 是 Word 或演示文档，不是表格。请把其中的表格复制到 Excel 或 WPS，保存为 .xlsx。"
  en: "{0} is a Word document or a presentation. Copy its table into Excel or WPS and save as .xlsx."
archive: {zh: "{0} 是压缩包。请先解压，再导入其中的表格文件。", en: "{0} is an archive. Unpack it and import the files inside."}
not_text:
  zh: "{0} 不是可以读取的表格：第 {1} 行含有二进制内容。请另存为 .xlsx 或“CSV UTF-8”。"
  en: "{0} is not a table that can be read: line {1} holds binary data. Save as .xlsx or as “CSV UTF-8”."
charset:
  zh: "无法确定 {0} 的文字编码（支持 UTF-8、UTF-16、GBK 和 Big5）。请另存为 .xlsx 或“CSV UTF-8”。"
  en: "The character encoding of {0} is not recognised as UTF-8, UTF-16, GBK or Big5. Save as .xlsx or as “CSV UTF-8”."
undecodable:
  zh: "{0} 第 {1} 行有无法解码的文字：文件已损坏、混用了编码，或编码不是 UTF-8、UTF-16、GBK、Big5。请检查该行，另存为 .xlsx 或“CSV UTF-8”。"
  en: "{0}: line {1} has text that cannot be decoded. The file is damaged, mixes encodings, or is not in UTF-8, UTF-16, GBK or Big5. Check the line and save as .xlsx or as “CSV UTF-8”."
unclosed_quote:
  zh: "{0} 第 {1} 行的英文双引号（\"）没有配对，无法确定单元格在哪里结束。请补上或删去该引号。"
  en: "{0}: a double quote (\") on line {1} is not closed, so the end of its cell is unknown. Close or remove the quote."
uncalculated:
  zh: "{0}：单元格 {1} 是公式，但文件里没有保存计算结果。请用 Excel 或 WPS 打开并保存一次，再导入。"
  en: "{0}: cell {1} is a formula with no saved result. Open the file in Excel or WPS, save it, and import it again."
mixed_decimals:
  zh: "同一列里有的数字用句点作小数点（{0}），有的用逗号（{1}）。请统一写法后再导入。"
  en: "One column has numbers with a decimal point ({0}) and with a decimal comma ({1}). Write them all one way."
point_or_thousands:
  zh: "无法确定 {0} 里的句点是小数点还是千位分隔符。请去掉千位分隔符，或另存为 .xlsx 后再导入。"
  en: "The point in {0} could mark decimals or thousands. Remove the thousands marks, or save as .xlsx."
wider_than_header:
  zh: "{0}：从第 {2} 行起，多数行的列数比表头（第 {1} 行）多。请给每一列写上列名；如果里面有多张表，请分开保存。"
  en: "{0}: from row {2} on, most rows have more cells than the header in row {1}. Name every column, and save separate tables separately."

too_large: {zh: "{0} 超过 {1} GB 的上限。请拆分后分别导入。", en: "{0} is over the limit of {1} GB. Split it and import the parts."}
too_large_expanded:
  zh: "{0} 解压后超过上限（总共 {1} GB，其中文字 {2} MB）。请另存为 CSV，或拆分后分别导入。"
  en: "{0} expands beyond the limit ({1} GB in all, {2} MB of text). Save it as CSV, or split it."
too_many_rows: {zh: "{0}：超过 {1} 行的上限。请拆分后分别导入。", en: "{0} is over the limit of {1} rows. Split it and import the parts."}
too_many_columns: {zh: "{0}：超过 {1} 列的上限。请删去不需要的列。", en: "{0} is over the limit of {1} columns. Remove those that are not needed."}
long_text:
  zh: "{0}：有单元格超过 {1} 个字的上限。"
  en: "{0}: a cell is over the limit of {1} characters."
long_cell: {zh: "{0}：单元格 {1} 超过 {2} 个字的上限。", en: "{0}: cell {1} is over the limit of {2} characters."}
long_line: {zh: "{0} 第 {1} 行超过 {2} MB 的上限，可能不是表格文件。", en: "{0}: line {1} is over the limit of {2} MB. It may not be a table."}

empty: {zh: "{0} 是空的。", en: "{0} is empty."}
no_header:
  zh: "{0} 里找不到表头。请在数据上方加一行列名（如“案件编号”“发现时间”）。"
  en: "{0} has no header row. Add a row of column names above the data."
no_rows: {zh: "{0} 只有表头，没有数据行。", en: "{0} has a header but no data rows."}
hidden: {zh: "{0}是隐藏的。", en: "{0} is hidden."}
no_table: {zh: "{0} 里没有可导入的表格。{1}", en: "{0} holds no table to import.{1}"}
empty_left_out: {zh: "工作表“{0}”是空的，未导入。", en: "Sheet “{0}” is empty and was left out."}
hidden_left_out: {zh: "工作表“{0}”是隐藏的，未导入；如需导入，请先取消隐藏。", en: "Sheet “{0}” is hidden and was left out. Unhide it to import it."}
notes_left_out: {zh: "工作表“{0}”看起来是说明而不是数据，未导入。", en: "Sheet “{0}” looks like notes rather than data and was left out."}
no_header_left_out:
  zh: "工作表“{0}”里找不到表头，未导入；如果它是数据，请在上方加一行列名。"
  en: "Sheet “{0}” has no header row and was left out. If it is data, add a row of column names above it."
no_rows_left_out: {zh: "工作表“{0}”没有数据行，未导入。", en: "Sheet “{0}” has no data rows and was left out."}
