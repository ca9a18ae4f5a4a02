// The viewer as a component of its own, for parts_app.py.
import { Viewer } from "../../trainer/ui/web/viewer.js";
import { widget } from "../../trainer/ui/web/widget.js";

class LoneViewer {
  constructor(root, link) {
    this.viewer = new Viewer((type, fields) => link.emit(type, fields));
    root.append(this.viewer.element);
  }

  update({ picture, marks, mode, focus, height, commonTexts }) {
    this.viewer.element.style.height = height;
    this.viewer.show(picture, commonTexts);
    this.viewer.setMarks(marks);
    this.viewer.setMode(mode);
    const wanted = JSON.stringify(focus);
    if (wanted === this.focus) return;
    this.focus = wanted;
    if (focus) this.viewer.focusOn(focus);
    else this.viewer.reset();
  }

  destroy() {
    this.viewer.destroy();
  }
}

export default widget(LoneViewer);
