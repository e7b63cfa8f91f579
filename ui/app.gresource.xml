<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/hexledger/Hexledger">
    <file>game-window.ui</file>
    <file>journal.ui</file>
    <file>log-pane.ui</file>
    <file>main-menu.ui</file>
    <file>ruling-panel.ui</file>
    <file>shortcuts.ui</file>
    <file>style.css</file>
    <file>today.ui</file>
    <file>welcome.ui</file>
    <!-- The referee's desk and charts -->
    <file>chart-editor.ui</file>

    <!-- The map editor -->

    <!-- The editors of forces and scenarios -->

  </gresource>
  <gresource prefix="/org/hexledger/Hexledger/icons/scalable/actions">
    <file alias="org.hexledger.Hexledger.svg">icons/org.hexledger.Hexledger.svg</file>
    <file alias="hl-bars-symbolic.svg">icons/hl-bars-symbolic.svg</file>
    <file alias="hl-counter-symbolic.svg">icons/hl-counter-symbolic.svg</file>
    <file alias="hl-dice-symbolic.svg">icons/hl-dice-symbolic.svg</file>
    <file alias="hl-hex-symbolic.svg">icons/hl-hex-symbolic.svg</file>
    <file alias="hl-layers-symbolic.svg">icons/hl-layers-symbolic.svg</file>
    <file alias="hl-table-symbolic.svg">icons/hl-table-symbolic.svg</file>
    <file alias="hl-tool-box-symbolic.svg">icons/hl-tool-box-symbolic.svg</file>
    <file alias="hl-tool-brush-symbolic.svg">icons/hl-tool-brush-symbolic.svg</file>
    <file alias="hl-tool-fill-symbolic.svg">icons/hl-tool-fill-symbolic.svg</file>
    <file alias="hl-tool-label-symbolic.svg">icons/hl-tool-label-symbolic.svg</file>
    <file alias="hl-tool-line-symbolic.svg">icons/hl-tool-line-symbolic.svg</file>
    <file alias="hl-tool-link-symbolic.svg">icons/hl-tool-link-symbolic.svg</file>
    <file alias="hl-tool-numbering-symbolic.svg">icons/hl-tool-numbering-symbolic.svg</file>
    <file alias="hl-tool-pan-symbolic.svg">icons/hl-tool-pan-symbolic.svg</file>
    <file alias="hl-tool-picker-symbolic.svg">icons/hl-tool-picker-symbolic.svg</file>
    <file alias="hl-tool-place-symbolic.svg">icons/hl-tool-place-symbolic.svg</file>
    <file alias="hl-tool-rectangle-symbolic.svg">icons/hl-tool-rectangle-symbolic.svg</file>
    <file alias="hl-tool-ruler-symbolic.svg">icons/hl-tool-ruler-symbolic.svg</file>
    <file alias="hl-tool-select-symbolic.svg">icons/hl-tool-select-symbolic.svg</file>
    <file alias="hl-tool-trace-symbolic.svg">icons/hl-tool-trace-symbolic.svg</file>
  </gresource>
</gresources>
