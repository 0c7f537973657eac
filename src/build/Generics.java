import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.RecordComponentVisitor;
import org.objectweb.asm.TypePath;

/** Drops the generic types and parameter names, which only compilers and reflection read, to keep the jar small. */
final class Generics extends ClassVisitor {
    private Generics(ClassVisitor next) {
        super(Opcodes.ASM9, next);
    }

    static byte[] erasedFrom(byte[] classFile) {
        ClassWriter writer = new ClassWriter(0);
        new ClassReader(classFile).accept(new Generics(writer), 0);
        return writer.toByteArray();
    }

    @Override
    public void visit(int version, int access, String name, String generic, String parent, String[] others) {
        super.visit(version, access, name, null, parent, others);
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
