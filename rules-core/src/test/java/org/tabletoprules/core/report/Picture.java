package org.tabletoprules.core.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** A chart as an XML parser reads it. */
record Picture(Element root) {
    static Picture of(Chart chart) {
        try {
            return new Picture(DocumentBuilderFactory.newDefaultNSInstance()
                    .newDocumentBuilder()
                    .parse(new ByteArrayInputStream(chart.toSvg().getBytes(StandardCharsets.UTF_8)))
                    .getDocumentElement());
        } catch (IOException | SAXException | ParserConfigurationException malformed) {
            throw new AssertionError(malformed);
        }
    }

    List<Element> all(String tag) {
        NodeList nodes = root.getElementsByTagName(tag);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> (Element) nodes.item(i))
                .toList();
    }

    List<String> texts() {
        return all("text").stream().map(Element::getTextContent).toList();
    }

    String only(String tag) {
        assertThat(all(tag)).hasSize(1);
        return all(tag).get(0).getTextContent();
    }

    Element text(String content) {
        return all("text").get(texts().lastIndexOf(content));
    }

    /** Without the ground and the key, which is 12 high. */
    List<Element> boxes() {
        return all("rect").stream()
                .filter(rect -> !rect.hasAttribute("rx") && number(rect, "height") != 12)
                .toList();
    }

    /** The heights of the level lines, from the bottom up. */
    List<Double> levels() {
        return all("line").stream()
                .filter(line -> number(line, "y1") == number(line, "y2"))
                .map(line -> number(line, "y1"))
                .toList();
    }

    static double number(Element element, String attribute) {
        return Double.parseDouble(element.getAttribute(attribute));
    }

    static double middle(Element rect) {
        return number(rect, "x") + number(rect, "width") / 2;
    }
}
