import java.io.FileInputStream;
import java.util.TreeMap;
import org.apache.uima.UIMAFramework;
import org.apache.uima.cas.impl.XmiCasDeserializer;
import org.apache.uima.util.CasCreationUtils;
import org.apache.uima.util.XMLInputSource;

/** Reads a type system and an XMI file strictly, and prints how many annotations each type has. */
public class CountTypes {
    public static void main(String[] args) throws Exception {
        var types = UIMAFramework.getXMLParser().parseTypeSystemDescription(new XMLInputSource(args[0]));
        var cas = CasCreationUtils.createCas(types, null, null);
        XmiCasDeserializer.deserialize(new FileInputStream(args[1]), cas, false);
        var counts = new TreeMap<String, Integer>();
        cas.getAnnotationIndex().forEach(annotation -> counts.merge(annotation.getType().getName(), 1, Integer::sum));
        counts.forEach((name, count) -> System.out.println(name + " " + count));
    }
}
