<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-breakdown-campaign">
    <comment>Breakdown Desktop campaign</comment>
    <sub-class-of type="application/json"/>
    <icon name="breakdown-desktop"/>
    <glob pattern="*.breakdown"/>
  </mime-type>
</mime-info>
