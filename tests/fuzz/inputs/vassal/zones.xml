<a.GameModule name="Seed"><a.Map><a.BoardPicker><a.Board name="b" width="400" height="300"><a.ZonedGrid>
 <a.Zone name="Box" path="0,0;90,0;90,90;0,90"/>
 <a.Zone name="E" locationFormat="$name$$gridLocation$" useParentGrid="true" path="200,0;400,0;400,300"/>
 <a.HexGrid dx="52" dy="60" x0="30" y0="20" sideways="true"><a.ObliqueHexGridNumbering hType="A" sep="." vDescend="true"/></a.HexGrid>
</a.ZonedGrid></a.Board></a.BoardPicker></a.Map></a.GameModule>
