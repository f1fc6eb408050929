/*
TASK: game1
LANG: C++
*/
#include <fstream>
#include <algorithm>
using namespace std;
ifstream fin("game1.in");
ofstream fout("game1.out");
int s[101], f[101][101];
int main() {
    int n; fin >> n;
    for (int i = 1; i <= n; i++) { fin >> f[i][i]; s[i] = s[i-1] + f[i][i]; }
    for (int l = 1; l < n; l++) for (int i = 1; i + l <= n; i++) f[i][i+l] = s[i+l] - s[i-1] - min(f[i+1][i+l], f[i][i+l-1]);
    fout << f[1][n] << " " << s[n] - f[1][n] << endl;
}
