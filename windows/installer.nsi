; Installs for one user, so it needs no administrator. package.cmake defines VERSION, FILES and OUTPUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
; The dictionary is large enough to find that the two programs are one.
SetCompressor /SOLID lzma
SetCompressorDictSize 32
Name GOLAD
OutFile "${OUTPUT}"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\GOLAD"
!define CLASSES "Software\Classes"
!define VIEWER "$INSTDIR\golad-viewer.exe"
InstallDir "$LOCALAPPDATA\Programs\GOLAD"

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON assets/desktop/golad.ico
!define MUI_UNICON assets/desktop/golad.ico
!define MUI_FINISHPAGE_RUN "${VIEWER}"
!define MUI_WELCOMEPAGE_TEXT "This installs the Game of Life and Death for you alone, in$\n$\n$INSTDIR"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "GOLAD will be removed. Your games, patterns and settings will stay."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows lets nobody write to a program that is running, and half an update would be worse than none.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${ExitDo}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Close GOLAD first." /SD IDCANCEL IDRETRY`
      Abort "GOLAD is running, so nothing was changed."
    ${EndIf}
  ${Loop}
!macroend

; By name, so that nothing goes that the user has saved beside the program. FILES.nsh has the names.
!macro RemoveFiles
  !insertmacro WaitUntilClosed golad.exe
  !insertmacro WaitUntilClosed golad-viewer.exe
  !include "${FILES}.nsh"
  Delete "$INSTDIR\uninstall.exe"
!macroend

; GOLAD is offered under Open with, and becomes the usual program only where there is none.
!macro AddType ending type words
  WriteRegStr HKCU "${CLASSES}\${type}" "" "${words}"
  WriteRegStr HKCU "${CLASSES}\${type}\DefaultIcon" "" "${VIEWER},0"
  WriteRegStr HKCU "${CLASSES}\${type}\shell\open\command" "" '"${VIEWER}" view "%1"'
  ReadRegStr $0 HKCR "${ending}" ""
  ${If} $0 == ""
    WriteRegStr HKCU "${CLASSES}\${ending}" "" "${type}"
  ${EndIf}
  WriteRegStr HKCU "${CLASSES}\${ending}\OpenWithProgids" "${type}" ""
!macroend

!macro RemoveType ending type words
  DeleteRegKey HKCU "${CLASSES}\${type}"
  DeleteRegValue HKCU "${CLASSES}\${ending}\OpenWithProgids" "${type}"
  DeleteRegKey /ifempty HKCU "${CLASSES}\${ending}\OpenWithProgids"
  ReadRegStr $0 HKCU "${CLASSES}\${ending}" ""
  ${If} $0 == "${type}"
    DeleteRegValue HKCU "${CLASSES}\${ending}" ""
  ${EndIf}
  DeleteRegKey /ifempty HKCU "${CLASSES}\${ending}"
!macroend

!macro ForEachType action
  !insertmacro ${action} .golad GOLAD.Game "GOLAD game"
  !insertmacro ${action} .sandbox GOLAD.Sandbox "GOLAD sandbox"
  !insertmacro ${action} .rle GOLAD.Pattern "Life pattern"
  !insertmacro ${action} .cells GOLAD.Pattern "Life pattern"
  !insertmacro ${action} .mc GOLAD.Pattern "Life pattern"
  ; Has Explorer read the types again.
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Section
  !insertmacro RemoveFiles
  ; The page's files have other names in each version.
  FindFirst $0 $1 "$INSTDIR\site\viewer-*"
  ${DoWhile} $1 != ""
    RMDir /r "$INSTDIR\site\$1"
    FindNext $0 $1
  ${Loop}
  FindClose $0
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  ; The viewer starts in this folder, which is where it first offers to save.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\GOLAD.lnk" "${VIEWER}"
  !insertmacro ForEachType AddType

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName GOLAD
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${VIEWER}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveFiles
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\GOLAD.lnk"
  !insertmacro ForEachType RemoveType
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
