'use strict';
const fs = require('fs');
process.stdin.resume();
process.stdin.setEncoding('utf-8');
let inputString = '';
let currentLine = 0;
process.stdin.on('data', function(s) { inputString += s; });
process.stdin.on('end', function() { inputString = inputString.split('\n'); main(); });
function readLine() { return inputString[currentLine++]; }
function gameOfStones(n) { return n % 7 < 2 ? 'Second' : 'First'; }
function main() {
    const ws = fs.createWriteStream(process.env.OUTPUT_PATH);
    const t = parseInt(readLine().trim(), 10);
    for (let i = 0; i < t; i++) ws.write(gameOfStones(parseInt(readLine().trim(), 10)) + '\n');
    ws.end();
}
