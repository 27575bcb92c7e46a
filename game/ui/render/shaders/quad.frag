#version 330

uniform sampler2D sheet;
uniform vec2 tiles;
uniform float pixel;

in vec2 local;
flat in vec2 half_size;
flat in vec3 style;  // corner radius, border, tile (-1 for a plain box)
flat in vec4 colour;

out vec4 result;

void main() {
    vec2 tile = vec2(mod(style.z, tiles.x), floor(style.z / tiles.x));
    vec4 sprite = texture(sheet, (tile + local / half_size * 0.5 + 0.5) / tiles, -0.4);

    vec2 past = abs(local) - abs(half_size) + style.x;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - style.x;
    if (style.y > 0.0) outside = abs(outside + style.y / 2.0) - style.y / 2.0;
    result = colour * (style.z < 0.0 ? vec4(1.0, 1.0, 1.0, clamp(0.5 - outside / pixel, 0.0, 1.0)) : sprite);
}
