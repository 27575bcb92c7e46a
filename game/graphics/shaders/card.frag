#version 330

uniform sampler2D sheet;

in vec2 on_sheet;
flat in vec4 colour;
flat in vec2 form;

out vec4 result;

void main() {
    vec4 sprite = texture(sheet, on_sheet);
    // A plain strip is darker at its long edges, so that it looks like a round bar.
    vec4 paint = colour * (form.x < 0.0 ? vec4(vec3(1.0 - 0.6 * on_sheet.y * on_sheet.y), 1.0) : sprite);
    result = vec4(paint.rgb * paint.a, paint.a * (1.0 - form.y));
}
