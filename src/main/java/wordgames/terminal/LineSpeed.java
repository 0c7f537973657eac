package wordgames.terminal;

import org.jline.nativ.CLibrary;
import org.jline.terminal.impl.AbstractPosixTerminal;
import org.jline.terminal.impl.jni.JniNativePty;

/** JLine's native code sets the line's speed to zero whenever it sets the modes, and it sets them even as it closes. */
final class LineSpeed {
    private LineSpeed() {}

    /** An action that puts the present speed back, with the present modes. It still works once JLine has closed. */
    static Runnable remember(org.jline.terminal.Terminal jline) {
        if (jline instanceof AbstractPosixTerminal posix && posix.getPty() instanceof JniNativePty pty) {
            CLibrary.Termios found = new CLibrary.Termios();
            CLibrary.tcgetattr(pty.getSlave(), found);
            return () -> CLibrary.tcsetattr(pty.getSlave(), CLibrary.TCSANOW, found);
        }
        return () -> {};
    }
}
