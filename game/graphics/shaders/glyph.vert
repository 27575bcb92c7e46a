#version 330
// Places one glyph for each instance.
uniform vec2 screen;  // the window's size in pixels
in vec2 corner;
in vec4 box;  // left, top, width and height, in pixels
in vec2 source;  // the glyph's top left corner on the sheet
in vec4 tint;
out vec2 texel;
flat out vec4 ink;

void main() {
    vec2 within = (corner * 0.5 + 0.5) * box.zw;
    texel = source + within;
    ink = tint;
    gl_Position = vec4(((box.xy + within) / screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
