package tenday.classroom.site;

import java.util.List;
import java.util.function.UnaryOperator;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** A lesson or a doc as HTML. */
final class MarkdownPage {
    private static final List<Extension> EXTENSIONS =
            List.of(TablesExtension.create(), HeadingAnchorExtension.create());

    private MarkdownPage() {}

    /** Each link to a file of the course goes through {@code relink}. */
    static String html(String markdown, UnaryOperator<String> relink) {
        Node page = Parser.builder().extensions(EXTENSIONS).build().parse(markdown);
        page.accept(new AbstractVisitor() {
            @Override
            public void visit(Link link) {
                link.setDestination(
                        link.getDestination().matches("(https?:|#).*")
                                ? link.getDestination()
                                : relink.apply(link.getDestination()));
            }

            @Override
            public void visit(Image image) {
                image.setDestination(relink.apply(image.getDestination()));
            }

            @Override
            public void visit(FencedCodeBlock code) {
                HtmlBlock html = new HtmlBlock();
                html.setLiteral(
                        code.getInfo().equals("mermaid")
                                ? "<pre class=\"mermaid\">" + Highlight.escape(code.getLiteral()) + "</pre>"
                                : Highlight.html(code.getLiteral(), code.getInfo()));
                code.insertBefore(html);
                code.unlink();
            }
        });
        return HtmlRenderer.builder().extensions(EXTENSIONS).build().render(page);
    }
}
