import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.RecordComponentVisitor;
import org.objectweb.asm.TypePath;

/** Drops what only compilers and reflection read, such as generic types and parameter names, to keep the jar small. */
final class Slimmer extends ClassVisitor {
    private String self = "";

    private Slimmer(ClassVisitor next) {
        super(Opcodes.ASM9, next);
    }

    static byte[] slimmed(byte[] classFile) {
        ClassWriter writer = new ClassWriter(0);
        new ClassReader(classFile).accept(new Slimmer(writer), 0);
        return writer.toByteArray();
    }

    @Override
    public void visit(int version, int access, String name, String generic, String parent, String[] others) {
        self = name;
        super.visit(version, access, name, null, parent, others);
    }

    /** The JVM needs to know only a class's own nesting, and not that of each class that it uses. */
    @Override
    public void visitInnerClass(String name, String outer, String simpleName, int access) {
        if (self.startsWith(name) || name.startsWith(self + "$")) {
            super.visitInnerClass(name, outer, simpleName, access);
        }
    }

    @Override
    public RecordComponentVisitor visitRecordComponent(String name, String type, String generic) {
        super.visitRecordComponent(name, type, null);
        return null;
    }

    @Override
    public FieldVisitor visitField(int access, String name, String type, String generic, Object value) {
        return super.visitField(access, name, type, null, value);
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
        return new MethodVisitor(api, super.visitMethod(access, name, type, null, thrown)) {
            @Override
            public void visitParameter(String parameter, int flags) {}

            @Override
            public AnnotationVisitor visitTypeAnnotation(int target, TypePath path, String annotation, boolean seen) {
                return null;
            }
        };
    }
}
