<?xml version="1.0" encoding="utf-8"?>
<texts xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="schemas/texts.xsd">
  <text id="GOLDEN_APPLE">GOLDEN APPLE</text>
</texts>
