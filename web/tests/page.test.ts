// One entry, so that all the tests share a browser and a server.

import "./every-game";
import "./explore";
import "./form";
import "./table";
import "./worksheet";
import "./play";
import "./problems";
import "./addresses";
import "./share";
import "./timing";
import "./failures";
