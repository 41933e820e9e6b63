missing:
  zh: 路证的窗口需要微软的 WebView2 运行时，这台电脑上没有或版本太旧。点“确定”从微软下载并安装，需要几分钟；不能上网请点“取消”。
  en: Luzheng's window needs Microsoft's WebView2 runtime, which is missing or too old here. Choose OK to fetch it from Microsoft and install it, which takes a few minutes. Without the internet, choose Cancel.
offline:
  zh: 缺少 WebView2 运行时，无法打开窗口。离线安装的办法见程序文件夹中的 README.txt；也可以运行同一文件夹中的 luzheng.exe，在浏览器中使用。
  en: The window cannot open without the WebView2 runtime. README.txt in the program's folder says how to install it offline. Or run luzheng.exe there, and use a browser.
bad_folder:
  zh: 程序旁 webview2 文件夹中的运行时不完整或版本太旧，请按 README.txt 的说明重新解压。
  en: The runtime in the folder webview2 beside the program is incomplete or too old. Unpack it again as README.txt says.
crashed:
  zh: 窗口意外停止，请重新打开路证。已保存的数据不受影响。
  en: The window stopped unexpectedly. Open Luzheng again. What was saved is not affected.
