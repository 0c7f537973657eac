import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.util.List;
import javax.swing.JPanel;
import wordgames.hangman.spi.GameView;

/** The gallows, with as much of the figure as the misses have earned. */
final class GallowsPanel extends JPanel {
    private static final long serialVersionUID = 1L;

    private static final Color WOOD = new Color(0x7A4A21);
    private static final List<Shape> FRAME =
            List.of(line(10, 230, 150, 230), line(40, 230, 40, 10), line(40, 10, 140, 10), line(40, 50, 80, 10));
    private static final List<Shape> FIGURE = List.of(
            line(140, 10, 140, 45),
            new Ellipse2D.Float(120, 45, 40, 40),
            line(140, 85, 140, 150),
            line(140, 100, 110, 130),
            line(140, 100, 170, 130),
            line(140, 150, 115, 200),
            line(140, 150, 165, 200));

    private int parts;

    GallowsPanel() {
        setPreferredSize(new Dimension(190, 240));
    }

    void showGame(GameView game) {
        parts = FIGURE.size() * game.misses().length() / game.missLimit();
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D pen = (Graphics2D) graphics.create();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setStroke(new BasicStroke(5, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        pen.setColor(getForeground());
        FIGURE.subList(0, parts).forEach(pen::draw);
        pen.setColor(WOOD);
        FRAME.forEach(pen::draw);
        pen.dispose();
    }

    private static Shape line(int fromX, int fromY, int toX, int toY) {
        return new Line2D.Float(fromX, fromY, toX, toY);
    }
}
