<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.semblance.Semblance</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <name>Semblance</name>
  <summary>Turn confidential business microdata into synthetic data</summary>
  <description>
    <p>
      Semblance is a workbench for statistical agencies. It turns confidential business microdata into
      synthetic data that passes its edit rules, and never uses the network.
    </p>
    <ul>
      <li>Draw ratio, range and balance edits on the data</li>
      <li>Repair, impute and synthesize the records</li>
      <li>Compare synthetic files with their original</li>
      <li>Review disclosure risk against a policy, sign off and release</li>
    </ul>
  </description>
  <launchable type="desktop-id">local.semblance.Semblance.desktop</launchable>
  <provides>
    <binary>semblance</binary>
    <binary>semblance-cli</binary>
    <mediatype>application/x-semblance-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
