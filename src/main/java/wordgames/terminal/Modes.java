package wordgames.terminal;

import org.jline.nativ.CLibrary;
import org.jline.terminal.Attributes;
import org.jline.terminal.impl.AbstractPosixTerminal;
import org.jline.terminal.impl.jni.JniNativePty;

/** A terminal's modes as they were found. */
@FunctionalInterface
interface Modes {
    void restore();

    /** JLine's own copy of native modes lacks the line's speed, and so would leave it at zero, even on closing. */
    static Modes of(org.jline.terminal.Terminal jline) {
        if (jline instanceof AbstractPosixTerminal posix && posix.getPty() instanceof JniNativePty pty) {
            CLibrary.Termios found = new CLibrary.Termios();
            CLibrary.tcgetattr(pty.getSlave(), found);
            Modes exact = () -> CLibrary.tcsetattr(pty.getSlave(), CLibrary.TCSANOW, found);
            posix.setOnClose(exact::restore);
            return exact;
        }
        Attributes found = jline.getAttributes();
        return () -> jline.setAttributes(found);
    }
}
