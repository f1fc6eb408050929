import java.io.BufferedReader;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Runs the classes in this folder as a judge would. With no arguments it calls their main method. With ANSWERS CLASS
 * METHOD it calls that method on each line of standard input, and writes what it returns to the file ANSWERS.
 */
final class StonewiseHarness {
    private static final int SHOWN_FRAMES = 4;

    private StonewiseHarness() {}

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        try {
            if (arguments.length == 0) {
                findMain().invoke(null, (Object) arguments);
            } else {
                callMethod(arguments[0], Class.forName(arguments[1]), arguments[2]);
            }
        } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
            show(thrown.getCause());
            System.exit(1);
        }
    }

    private static Method findMain() throws ReflectiveOperationException {
        String[] files = new File(".").list();
        Arrays.sort(files);
        for (String file : files) {
            if (file.endsWith(".class") && !file.startsWith("StonewiseHarness")) {
                String name = file.substring(0, file.lastIndexOf('.'));
                for (Method method : Class.forName(name, false, ClassLoader.getSystemClassLoader()).getMethods()) {
                    if (method.getName().equals("main") && method.getParameterCount() == 1) {
                        method.setAccessible(true);
                        return method;
                    }
                }
            }
        }
        throw new NoSuchMethodException("no class has a method main(String[])");
    }

    private static void callMethod(String answersPath, Class<?> owner, String name)
            throws IOException, ReflectiveOperationException {
        List<String> lines = new ArrayList<>();
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            lines.add(line);
        }
        boolean takesRows = lines.get(0).startsWith("[");
        Method method = owner.getDeclaredMethod(name, takesRows ? int[].class : int.class);
        method.setAccessible(true);
        Constructor<?> constructor = owner.getDeclaredConstructor();
        constructor.setAccessible(true);
        try (PrintStream answers = new PrintStream(new FileOutputStream(answersPath), true)) {
            for (String line : lines) {
                Object answer = method.invoke(constructor.newInstance(), takesRows ? row(line) : Integer.valueOf(line));
                answers.println(answer instanceof String ? "\"" + answer + "\"" : answer);
            }
        }
    }

    private static Object row(String line) {
        String[] words = line.substring(1, line.length() - 1).split(",");
        int[] row = new int[words.length];
        for (int index = 0; index < row.length; index++) {
            row[index] = Integer.parseInt(words[index]);
        }
        return row;
    }

    /** Prints the innermost frames of the solution's own classes, which are in no package. */
    private static void show(Throwable thrown) {
        System.err.println(thrown);
        Arrays.stream(thrown.getStackTrace())
                .filter(frame -> !frame.getClassName().matches(".*[.].*|StonewiseHarness"))
                .limit(SHOWN_FRAMES)
                .forEach(frame -> System.err.println("  at " + frame));
    }
}
