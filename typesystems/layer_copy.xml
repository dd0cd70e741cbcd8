<?xml version="1.0" encoding="UTF-8"?>
<typeSystemDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <name>layer-copy</name>
  <description>The record that the layer engine keeps.</description>
  <types>
    <typeDescription>
      <name>cas_timex.type.LayerCopy</name>
      <description>Marks an annotation with the same offsets on a user's layer as a copy of a Timex3.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>layer</name>
          <description>The name of the type that was written.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>labels</name>
          <description>JSON: the value that was written to each feature.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
  </types>
</typeSystemDescription>
