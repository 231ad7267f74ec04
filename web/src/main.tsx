import { render } from "preact";
import "../../src/app/preview/viewer.css";
import { opened, resume } from "./session/opening";
import "./styles/base.css";
import "./styles/frame.css";
import "./styles/work.css";
import { Home } from "./ui/Home";
import { Workspace } from "./ui/Workspace";

function App() {
  return opened.value ? <Workspace session={opened.value} key={opened.value} /> : <Home />;
}

// A file that is dropped beside its place would otherwise replace the page.
for (const event of ["dragover", "drop"]) {
  window.addEventListener(event, (event) => event.preventDefault());
}

void resume().then(() => render(<App />, document.getElementById("app") ?? document.body));
