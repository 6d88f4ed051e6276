; Installs for one user, so it needs no administrator: students often have none.
; cmake/WindowsPackage.cmake gives VERSION, STAGE, REMOVALS and OUTPUT.
Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name Tickscope
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Tickscope"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Tickscope
VIAddVersionKey FileDescription "Tickscope's installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright ""

!include MUI2.nsh
!define MUI_ICON tickscope.ico
!define MUI_UNICON tickscope.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\tickscope.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!define CLASSES Software\Classes
!define FILE_TYPE Tickscope.File
!define UNINSTALL Software\Microsoft\Windows\CurrentVersion\Uninstall\Tickscope
!define OPEN '"$INSTDIR\tickscope.exe" "%1"'

; Calls a macro for each suffix, with whether a double click should open it. Others only list Tickscope in "Open with".
!macro ForEachSuffix MACRO
  !insertmacro ${MACRO} .schematic 1
  !insertmacro ${MACRO} .mca 1
  !insertmacro ${MACRO} .mcr 1
  !insertmacro ${MACRO} .json 0
  !insertmacro ${MACRO} .png 0
  !insertmacro ${MACRO} .dat 0
!macroend

!macro Associate SUFFIX IS_OURS
  WriteRegStr HKCU "${CLASSES}\${SUFFIX}\OpenWithProgids" ${FILE_TYPE} ""
  ReadRegStr $0 HKCR ${SUFFIX} ""
  ${If} ${IS_OURS} == 1
  ${AndIf} $0 == ""
    WriteRegStr HKCU "${CLASSES}\${SUFFIX}" "" ${FILE_TYPE}
  ${EndIf}
!macroend

!macro Dissociate SUFFIX IS_OURS
  DeleteRegValue HKCU "${CLASSES}\${SUFFIX}\OpenWithProgids" ${FILE_TYPE}
  ReadRegStr $0 HKCU "${CLASSES}\${SUFFIX}" ""
  ${If} $0 == ${FILE_TYPE}
    DeleteRegValue HKCU "${CLASSES}\${SUFFIX}" ""
  ${EndIf}
!macroend

!macro AnnounceAssociations
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Section
  SetOutPath $INSTDIR
  File /r "${STAGE}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Tickscope.lnk" "$INSTDIR\tickscope.exe"

  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "Minecraft build or world"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\tickscope.exe,0"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '${OPEN}'
  !insertmacro ForEachSuffix Associate
  !insertmacro AnnounceAssociations

  WriteRegStr HKCU ${UNINSTALL} DisplayName Tickscope
  WriteRegStr HKCU ${UNINSTALL} DisplayVersion "${VERSION}"
  WriteRegStr HKCU ${UNINSTALL} DisplayIcon "$INSTDIR\tickscope.exe"
  WriteRegStr HKCU ${UNINSTALL} UninstallString '"$INSTDIR\uninstall.exe"'
SectionEnd

Section Uninstall
  ; Only what was installed, as users keep files of their own beside programs.
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR
  Delete "$SMPROGRAMS\Tickscope.lnk"

  !insertmacro ForEachSuffix Dissociate
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  !insertmacro AnnounceAssociations
  DeleteRegKey HKCU ${UNINSTALL}
SectionEnd
