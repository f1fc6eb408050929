// One entry, so that all the tests share a browser and a server.

import "./every-game";
import "./explore";
import "./table";
import "./play";
import "./share";
import "./failures";
