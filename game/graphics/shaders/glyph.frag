#version 330
// Colours a glyph by its coverage on the sheet.
uniform sampler2D sheet;
in vec2 texel;
flat in vec4 ink;
out vec4 colour;

void main() {
    colour = vec4(ink.rgb, ink.a * texelFetch(sheet, ivec2(texel), 0).r);
}
