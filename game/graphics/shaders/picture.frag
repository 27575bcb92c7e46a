#version 330
// A texture, with no lighting.

uniform sampler2D picture;

in vec2 on_texture;

out vec4 result;

void main() {
    result = texture(picture, on_texture);
}
