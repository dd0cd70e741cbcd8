import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.uima.UIMAFramework;
import org.apache.uima.cas.CAS;
import org.apache.uima.cas.Type;
import org.apache.uima.cas.impl.XmiCasDeserializer;
import org.apache.uima.cas.impl.XmiCasSerializer;
import org.apache.uima.cas.text.AnnotationFS;
import org.apache.uima.resource.metadata.TypeSystemDescription;
import org.apache.uima.util.CasCreationUtils;
import org.apache.uima.util.XMLInputSource;

/**
 * Writes XMI, has cas-timex annotate it, and reads the result strictly. With cas-timex on the PATH:
 *
 * <pre>java -cp /usr/share/java/uimaj-core.jar RoundTrip.java FOLDER</pre>
 */
public class RoundTrip {
    static final String TEXT = "\uD83C\uDF89 The audit closed last Friday.\r\n\uD83D\uDCC5 It took three weeks.";

    public static void main(String[] args) throws Exception {
        Path in = Files.createDirectories(Path.of(args[0], "in"));
        Path out = Path.of(args[0], "out");

        TypeSystemDescription types = UIMAFramework.getResourceSpecifierFactory().createTypeSystemDescription();
        types.addType("example.Topic", "An annotation of our own.", CAS.TYPE_NAME_ANNOTATION);
        CAS cas = CasCreationUtils.createCas(types, null, null);
        cas.setDocumentText(TEXT);
        int audit = TEXT.indexOf("audit");
        cas.addFsToIndexes(cas.createAnnotation(cas.getTypeSystem().getType("example.Topic"), audit, audit + 5));
        try (OutputStream xmi = Files.newOutputStream(in.resolve("report.xmi"));
                OutputStream xml = Files.newOutputStream(in.resolve("TypeSystem.xml"))) {
            XmiCasSerializer.serialize(cas, xmi);
            types.toXML(xml);
        }

        Process tagger = new ProcessBuilder("cas-timex", "tag", in.toString(), "--dct", "2024-03-13",
                "--format", "xmi", "--output", out.toString()).inheritIO().start();
        if (tagger.waitFor() != 0) {
            throw new IllegalStateException("cas-timex failed");
        }

        XMLInputSource source = new XMLInputSource(out.resolve("TypeSystem.xml").toFile());
        CAS tagged = CasCreationUtils.createCas(UIMAFramework.getXMLParser().parseTypeSystemDescription(source), null, null);
        try (InputStream xmi = Files.newInputStream(out.resolve("report.xmi"))) {
            XmiCasDeserializer.deserialize(xmi, tagged, false);
        }
        System.out.println("text unchanged: " + TEXT.equals(tagged.getDocumentText()));
        for (AnnotationFS topic : tagged.getAnnotationIndex(tagged.getTypeSystem().getType("example.Topic"))) {
            System.out.println("topic: " + topic.getCoveredText());
        }
        Type timex3 = tagged.getTypeSystem().getType("cas_timex.type.Timex3");
        for (AnnotationFS timex : tagged.getAnnotationIndex(timex3)) {
            System.out.println(timex.getCoveredText() + ": " + timex.getStringValue(timex3.getFeatureByBaseName("value")));
        }
    }
}
