// The tests that are also run in Firefox: those that go through each view. From 1.65 on, Playwright opens a page with
// a command that Debian's Firefox lacks, so package.json holds it at 1.64.

import "./explore";
import "./table";
import "./play";
