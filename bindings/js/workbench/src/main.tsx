// Starts the workbench.

import "uplot/dist/uPlot.min.css";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/parts.css";

import { render } from "preact";

import { App } from "./app.js";
import { messageOf } from "./notices.js";
import { startWorkbench } from "./workbench.js";

startWorkbench().then(
  (bench) => {
    render(<App bench={bench} />, document.body);
  },
  (error: unknown) => {
    const advice = "It needs a browser with WebAssembly and its vector instructions.";
    render(
      <p role="alert" class="empty">{`The workbench could not start: ${messageOf(error)}. ${advice}`}</p>,
      document.body,
    );
  },
);
