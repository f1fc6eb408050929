package com.example.leetcode.medium;

import org.junit.Test;
import static org.junit.Assert.assertTrue;

public class _877_StoneGame {
    public boolean stoneGame(int[] piles) { return true; }
}
