#version 330
// Draws a sprite from the sheet, or a box with round corners and a smooth edge.

uniform sampler2D sheet;
uniform float pixel;

in vec2 local, on_sheet;
flat in vec2 half_size;
flat in vec3 style;  // corner radius, border, level of detail (-1 for a plain box)
flat in vec4 colour;

out vec4 result;

void main() {
    if (style.z >= 0.0) {
        result = colour * textureLod(sheet, on_sheet, style.z);
    } else {
        vec2 past = abs(local) - half_size + style.x;
        float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - style.x;
        if (style.y > 0.0) outside = abs(outside + style.y / 2.0) - style.y / 2.0;
        result = vec4(colour.rgb, colour.a * clamp(0.5 - outside / pixel, 0.0, 1.0));
    }
}
