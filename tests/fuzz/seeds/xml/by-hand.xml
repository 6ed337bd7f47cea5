<?xml version="1.0" encoding="utf-8"?>
<drydraw version="1">
  <object name="Wallet" size="400 120">
    <canvas/>
    <object name="Panel" size="400 120"><image sprite="panel" type="tiled"/><mask/>
      <object name="Coin" anchored-position="-140 0" size="64 64"><image sprite="coin" type="filled" fill-amount="0.4"/></object>
    </object>
    <object name="Amount" rotation="0 0 0.7 0.7" scale="1 2 1"><text value="1,250_x000B_&lt;" size="40"/><effect outline="true"/></object>
  </object>
  <object name="Menu">
    <ui-panel/>
    <object name="Back"><ui-sprite atlas="Main" sprite="window" type="tiled" width="600" height="400" depth="0"/></object>
    <object name="Title" position="0 150 0"><ui-label value="Options" depth="1" left-target="Back"/></object>
  </object>
  <assets>
    <sprite id="panel" size="128 128" border="24 24 24 24" atlas="Common"/>
    <sprite id="coin" size="64 64" atlas="Common"/>
    <texture id="Main" size="1024 1024" format="ETC2_RGBA8" mipmaps="true" max-size="512"/>
  </assets>
</drydraw>
