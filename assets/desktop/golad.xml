<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-golad">
    <comment>GOLAD game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="golad"/>
    <magic><match type="string" offset="0" value="GOLAD game "/></magic>
    <glob pattern="*.golad"/>
  </mime-type>
  <mime-type type="application/x-golad-sandbox">
    <comment>GOLAD sandbox</comment>
    <sub-class-of type="text/plain"/>
    <icon name="golad"/>
    <magic><match type="string" offset="0" value="GOLAD sandbox "/></magic>
    <glob pattern="*.sandbox"/>
  </mime-type>
</mime-info>
