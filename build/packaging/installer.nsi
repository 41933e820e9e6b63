; Installs Luzheng for one user, with no administrator. build/windows.go defines VERSION, FILES, ICON and OUTPUT.

Unicode true
ManifestDPIAware true
ManifestSupportedOS all
RequestExecutionLevel user
SetCompressor /SOLID lzma
; With a dictionary as long as a program, the second program costs little.
SetCompressorDictSize 64
AllowSkipFiles off

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define WINDOW "luzheng-window.exe"
!define CONSOLE "luzheng.exe"
!define SHORTCUT "$SMPROGRAMS\路证 Luzheng.lnk"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Luzheng"
!define WEBVIEW_KEY "Software\Microsoft\EdgeUpdate\Clients\{F3017226-FE2A-4295-8BDF-00C3A9A7E4C5}"

Name "$(Product)"
OutFile "${OUTPUT}"
BrandingText "$(Product) ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Luzheng"
InstallDirRegKey HKCU "${KEY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE "路证 Luzheng"
!define MUI_LANGDLL_INFO "请选择安装程序的语言。$\nChoose the installer's language."
!define MUI_LANGDLL_REGISTRY_ROOT HKCU
!define MUI_LANGDLL_REGISTRY_KEY "${KEY}"
!define MUI_LANGDLL_REGISTRY_VALUENAME InstallerLanguage

!define MUI_DIRECTORYPAGE_TEXT_TOP "$(Where)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN "$INSTDIR\${WINDOW}"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_RESERVEFILE_LANGDLL

!macro Words name chinese english
  LangString ${name} ${LANG_SIMPCHINESE} "${chinese}"
  LangString ${name} ${LANG_ENGLISH} "${english}"
!macroend
!insertmacro Words Product "路证" "Luzheng"
!insertmacro Words Where \
  "路证只为当前用户安装，不需要管理员权限。$\n$\n如果已装有旧版本，将直接升级，您的数据不受影响。" \
  "Luzheng is installed for you alone, and needs no administrator.$\n$\nAn older version is upgraded in place, and your data is left as it is."
!insertmacro Words DataStays \
  "只删除程序。您的数据会保留，默认位于 $APPDATA\luzheng。" \
  "Only the program is removed. Your data stays, by default in $APPDATA\luzheng."
!insertmacro Words TooOld "路证需要 64 位的 Windows 10 或更新的系统。" "Luzheng needs 64-bit Windows 10 or later."
!insertmacro Words Running "路证正在运行。请先关闭它，再点“重试”。" "Luzheng is running. Close it, then choose Retry."
!insertmacro Words NoWebView \
  "这台电脑还没有窗口所需的 WebView2 运行时。能上网时，路证会在首次打开时提示安装；不能上网时，请按 $INSTDIR\README.txt 中的说明操作。" \
  "This computer lacks the WebView2 runtime, which the window needs. With the internet, Luzheng offers to install it when it first opens. Without, see $INSTDIR\README.txt."

VIProductVersion "${VERSION}.0"
!macro Describe language product
  VIAddVersionKey /LANG=${language} ProductName "${product}"
  VIAddVersionKey /LANG=${language} FileDescription "${product}"
  VIAddVersionKey /LANG=${language} FileVersion "${VERSION}"
  VIAddVersionKey /LANG=${language} ProductVersion "${VERSION}"
  VIAddVersionKey /LANG=${language} LegalCopyright "The Luzheng authors, MIT licence"
!macroend
!insertmacro Describe ${LANG_SIMPCHINESE} "路证"
!insertmacro Describe ${LANG_ENGLISH} "Luzheng"

; A running program cannot be opened for writing. A silent run gives up, with nothing changed.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Abort
    ${EndIf}
  ${Loop}
!macroend

Function .onInit
  !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

Function un.onInit
  !insertmacro MUI_UNGETLANGUAGE
FunctionEnd

; A fixed runtime in a folder webview2 beside the installer is installed with the program.
Function ProvideWebView
  ${If} ${FileExists} "$EXEDIR\webview2\*.*"
  ${AndIf} $EXEDIR != $INSTDIR
    CopyFiles /SILENT "$EXEDIR\webview2" "$INSTDIR"
    ; On Windows 10 the runtime's sandbox cannot read its own files without this.
    nsExec::ExecToLog '"$SYSDIR\icacls.exe" "$INSTDIR\webview2" /grant *S-1-15-2-1:(OI)(CI)(RX) *S-1-15-2-2:(OI)(CI)(RX)'
    Pop $0
  ${EndIf}
  ReadRegStr $0 HKLM "${WEBVIEW_KEY}" pv
  ReadRegStr $1 HKCU "${WEBVIEW_KEY}" pv
  ${If} "$0$1" == ""
  ${AndIfNot} ${FileExists} "$INSTDIR\webview2\*.*"
    MessageBox MB_OK|MB_ICONINFORMATION "$(NoWebView)" /SD IDOK
  ${EndIf}
FunctionEnd

Section
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_OK|MB_ICONSTOP "$(TooOld)" /SD IDOK
    SetErrorLevel 2
    Abort
  ${EndIf}
  !insertmacro WaitUntilClosed "${WINDOW}"
  !insertmacro WaitUntilClosed "${CONSOLE}"
  SetOutPath "$INSTDIR"
  File "${FILES}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "${SHORTCUT}" "$INSTDIR\${WINDOW}"
  Call ProvideWebView

  WriteRegStr HKCU "${KEY}" DisplayName "路证 Luzheng"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\${WINDOW}"
  WriteRegStr HKCU "${KEY}" Publisher "The Luzheng authors"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${KEY}" EstimatedSize $0
SectionEnd

; Files go by name, and the folder only if it is then empty: a workspace stays even if it was put there.
Section Uninstall
  !insertmacro WaitUntilClosed "${WINDOW}"
  !insertmacro WaitUntilClosed "${CONSOLE}"
  Delete "${SHORTCUT}"
  Delete "$INSTDIR\${WINDOW}"
  Delete "$INSTDIR\${CONSOLE}"
  Delete "$INSTDIR\README.txt"
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\THIRD-PARTY-LICENCES.txt"
  Delete "$INSTDIR\guide.zh.md"
  Delete "$INSTDIR\uninstall.exe"
  RMDir /r "$INSTDIR\webview2"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${KEY}"
SectionEnd
