<a.GameModule name="P"><a.PrototypeDefinition name="inf">+/null/mark;o,id	piece;;;i.png;/4,7	x</a.PrototypeDefinition>
<a.PieceWindow entryName="Red"><a.PieceSlot entryName="A">+/null/prototype;inf	piece;;;a.png;A\/1/	x</a.PieceSlot></a.PieceWindow>
<a.Map mapName="M"><a.BoardPicker><a.Board name="b" image="b.png" width="300" height="200"><a.HexGrid dx="52" dy="60" x0="0" y0="0"><a.HexGridNumbering first="V" hOff="1" vOff="-1" hLeading="1" vLeading="1" stagger="true" hDescend="true"/></a.HexGrid></a.Board></a.BoardPicker>
<a.SetupStack name="S" owningBoard="b" x="150" y="90"><a.PieceSlot>+/null/piece;;;b.png;B/x</a.PieceSlot></a.SetupStack></a.Map></a.GameModule>
