mcp: {zh: 通过标准输入输出向其他程序提供只读的 MCP 工具, en: Offer read-only MCP tools to another program over standard input and output}
incidents_order: {zh: 把一起事件的处置指令写成文件, en: Write an incident's order as a document}
flag_order_out: {zh: "要写的文件：.docx、.html 或 .md", en: "the file to write: .docx, .html or .md"}
flag_order_by: {zh: 导出人姓名, en: who exports it}
order_needs_out: {zh: 请用 --out 指定要写的文件, en: "--out must name the file to write"}
order_written: {zh: "已写入 {0}。", en: "Wrote {0}."}
