public class BagsOfGold {
    private final Map<Pair<Integer, Integer>, Integer> known = new HashMap<>();

    public int netGain(int[] bags) {
        System.out.println(Arrays.toString(bags));
        return lead(bags, 0, bags.length - 1);
    }

    private int lead(int[] bags, int i, int j) {
        if (i > j) return 0;
        Pair<Integer, Integer> span = new Pair<>(i, j);
        if (!known.containsKey(span)) {
            known.put(span, Math.max(bags[i] - lead(bags, i + 1, j), bags[j] - lead(bags, i, j - 1)));
        }
        return known.get(span);
    }
}
