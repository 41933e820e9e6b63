doctor: {zh: 检查工作区、模型和 SUMO，并给出处理办法, en: "Check the workspace, the models and SUMO, with the remedy for each"}
backup: {zh: 把工作区备份为一个 ZIP 文件，使用中也可以, en: "Write the workspace to one ZIP file, even while it is in use"}
restore: {zh: 用备份替换工作区，原有内容会先备份, en: "Put a backup in place of the workspace, which is backed up first"}
