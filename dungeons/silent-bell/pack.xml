<?xml version="1.0" encoding="utf-8"?>
<pack title="The Silent Bell" version="1"/>
