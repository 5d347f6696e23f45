package tenday.classroom.site;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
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
import tenday.classroom.Html;

/** A lesson or a doc as HTML. */
final class MarkdownPage {
    private static final List<Extension> EXTENSIONS =
            List.of(TablesExtension.create(), HeadingAnchorExtension.create());

    private MarkdownPage() {}

    static String plain(String markdown) {
        return html(markdown, link -> link, output -> Optional.empty());
    }

    /** Each link to a file of the course goes through {@code relink}. A command's output may have a better form as HTML. */
    static String html(String markdown, UnaryOperator<String> relink, Function<String, Optional<String>> betterOutput) {
        Node page = Parser.builder().extensions(EXTENSIONS).build().parse(markdown);
        page.accept(new AbstractVisitor() {
            @Override
            public void visit(Link link) {
                link.setDestination(
                        link.getDestination().matches("(https?:|mailto:|#).*")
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
                String text = code.getLiteral();
                html.setLiteral(
                        code.getInfo().equals("mermaid")
                                ? "<pre class=\"mermaid\">" + Html.escape(text) + "</pre>"
                                : betterOutput
                                        .apply(text)
                                        .map(output -> CodeBlock.html(
                                                        text.lines().findFirst().orElse(""), "console")
                                                + output)
                                        .orElseGet(() -> CodeBlock.html(text, code.getInfo())));
                code.insertBefore(html);
                code.unlink();
            }
        });
        return HtmlRenderer.builder().extensions(EXTENSIONS).build().render(page);
    }
}
