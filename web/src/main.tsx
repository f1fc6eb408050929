import { render } from "preact";
import { App } from "./app";
import { openLink } from "./model/state";

openLink();
render(<App />, document.getElementById("page")!);
