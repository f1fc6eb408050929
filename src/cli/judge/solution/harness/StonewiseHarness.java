import java.io.BufferedReader;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Runs the classes in this folder as a judge would. With no arguments it calls their main method. With ANSWERS REFUSAL
 * CLASS METHOD SHAPES it calls that method on each case of standard input, which has a line for each of the SHAPES, and
 * writes what it returns to the file ANSWERS; or it writes to the file REFUSAL why it cannot.
 */
final class StonewiseHarness {
    private static final int SHOWN_FRAMES = 4;
    /** The shapes of an input, by how deeply its lists are nested. */
    private static final List<String> SHAPES = Arrays.asList("Number", "Row", "Rows");

    private StonewiseHarness() {}

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        try {
            if (arguments.length == 0) {
                findMain().invoke(null, (Object) arguments);
                return;
            }
            List<String> shapes = Arrays.asList(arguments[4].split(","));
            callMethod(findMethod(arguments[2], arguments[3], shapes), shapes, arguments[0]);
        } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
            show(thrown.getCause());
            System.exit(1);
        } catch (NoSuchMethodException refusal) {
            if (arguments.length == 0) {
                throw refusal;
            }
            try (PrintStream file = new PrintStream(arguments[1], "UTF-8")) {
                file.print(refusal.getMessage());
            }
        }
    }

    /** The solution's methods of this name, in any class. */
    private static List<Method> methodsNamed(String name) throws ClassNotFoundException {
        List<Method> methods = new ArrayList<>();
        String[] files = new File(".").list();
        Arrays.sort(files);
        for (String file : files) {
            if (file.endsWith(".class") && !file.startsWith("StonewiseHarness")) {
                Class<?> owner = Class.forName(file.replace(".class", ""), false, ClassLoader.getSystemClassLoader());
                for (Method method : owner.getDeclaredMethods()) {
                    if (method.getName().equals(name) && !Modifier.isAbstract(method.getModifiers())) {
                        method.setAccessible(true);
                        methods.add(method);
                    }
                }
            }
        }
        return methods;
    }

    private static Method findMain() throws ReflectiveOperationException {
        for (Method method : methodsNamed("main")) {
            if (Modifier.isPublic(method.getModifiers()) && method.getParameterCount() == 1) {
                return method;
            }
        }
        throw new NoSuchMethodException("no class has a method main(String[])");
    }

    /** The site's method, or else the only other one that fits. */
    private static Method findMethod(String owner, String name, List<String> shapes)
            throws ReflectiveOperationException {
        List<Method> exact = new ArrayList<>();
        List<Method> withLength = new ArrayList<>();
        for (Method method : methodsNamed(name)) {
            List<String> taken = shapesOf(method);
            if (taken.equals(shapes)) {
                exact.add(method);
            } else if (shapes.equals(Arrays.asList("Row")) && taken.remove("Number") && taken.equals(shapes)) {
                withLength.add(method);
            }
        }
        List<Method> found = exact.isEmpty() ? withLength : exact;
        List<String> names = new ArrayList<>();
        for (Method method : found) {
            if (method.getDeclaringClass().getName().equals(owner)) {
                return method;
            }
            names.add(method.getDeclaringClass().getName().replace('$', '.') + "." + name);
        }
        List<Method> nested = new ArrayList<>();
        for (Method method : found) {
            if (found.size() == 1 || method.getDeclaringClass().getSimpleName().equals(owner)) {
                nested.add(method);
            }
        }
        if (nested.size() == 1) {
            return nested.get(0);
        }
        String passed = String.join(", ", shapes).toLowerCase();
        throw new NoSuchMethodException(found.isEmpty()
                ? "has no method " + name + " that takes what the site passes: " + passed
                : "has " + String.join(" and ", names) + "; name the class that is to be checked " + owner);
    }

    private static List<String> shapesOf(Method method) {
        List<String> shapes = new ArrayList<>();
        for (Type type : method.getGenericParameterTypes()) {
            int depth = 0;
            for (; itemType(type) != null; type = itemType(type)) {
                depth++;
            }
            boolean isInteger = isLong(type) || type == int.class || type == Integer.class;
            shapes.add(isInteger && depth < SHAPES.size() ? SHAPES.get(depth) : "");
        }
        return shapes;
    }

    private static boolean isLong(Type type) {
        return type == long.class || type == Long.class;
    }

    /** Null unless the type is an array or a list. */
    private static Type itemType(Type type) {
        if (type instanceof ParameterizedType) {
            ParameterizedType generic = (ParameterizedType) type;
            boolean isList = ((Class<?>) generic.getRawType()).isAssignableFrom(ArrayList.class);
            return isList ? generic.getActualTypeArguments()[0] : null;
        }
        return type instanceof Class ? ((Class<?>) type).getComponentType() : null;
    }

    private static void callMethod(Method method, List<String> shapes, String answersPath)
            throws IOException, ReflectiveOperationException {
        List<String> lines = new ArrayList<>();
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            lines.add(line);
        }
        Type[] types = method.getGenericParameterTypes();
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        try (PrintStream answers = new PrintStream(new FileOutputStream(answersPath), true)) {
            for (int start = 0; start < lines.size(); start += shapes.size()) {
                List<String> texts = new ArrayList<>(lines.subList(start, start + shapes.size()));
                if (types.length > shapes.size()) {
                    texts.add(shapesOf(method).indexOf("Number"), Integer.toString(items(texts.get(0)).size()));
                }
                Object[] inputs = new Object[types.length];
                for (int index = 0; index < types.length; index++) {
                    inputs[index] = read(texts.get(index), types[index]);
                }
                Object answer = method.invoke(isStatic ? null : newObject(method.getDeclaringClass()), inputs);
                answers.println(answer instanceof String ? "\"" + answer + "\"" : answer);
            }
        }
    }

    /** An inner class needs an object of the class around it. */
    private static Object newObject(Class<?> owner) throws ReflectiveOperationException {
        boolean isInner = owner.isMemberClass() && !Modifier.isStatic(owner.getModifiers());
        for (Constructor<?> constructor : owner.getDeclaredConstructors()) {
            if (constructor.getParameterCount() == (isInner ? 1 : 0)) {
                constructor.setAccessible(true);
                Object[] outer = isInner ? new Object[] {newObject(owner.getEnclosingClass())} : new Object[0];
                return constructor.newInstance(outer);
            }
        }
        throw new NoSuchMethodException("has no constructor of " + owner.getSimpleName() + " without parameters");
    }

    private static Object read(String json, Type type) {
        Type itemType = itemType(type);
        if (itemType == null) {
            return isLong(type) ? (Object) Long.valueOf(json) : (Object) Integer.valueOf(json);
        }
        List<Object> list = new ArrayList<>();
        for (String item : items(json)) {
            list.add(read(item, itemType));
        }
        if (type instanceof ParameterizedType) {
            return list;
        }
        Object array = Array.newInstance((Class<?>) itemType, list.size());
        for (int index = 0; index < list.size(); index++) {
            Array.set(array, index, list.get(index));
        }
        return array;
    }

    private static List<String> items(String list) {
        String inside = list.substring(1, list.length() - 1);
        String separator = inside.startsWith("[") ? "(?<=\\])," : ",";
        return Arrays.asList(inside.isEmpty() ? new String[0] : inside.split(separator));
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
