#version 330
// This runs for nearly every pixel in first person, so it has one texture lookup and very little else.

uniform sampler2D material;
uniform vec3 lantern;
uniform vec4 haze;  // a colour, and its density

in vec2 on_texture;
in vec3 offset, steady_light;
in float facing;

out vec4 result;

void main() {
    float squared = dot(offset, offset);
    vec3 light = steady_light + lantern * ((facing + 0.3) / (squared + 0.55));
    float clearness = 1.0 / (1.0 + squared * haze.a);
    result = vec4(mix(haze.rgb, texture(material, on_texture).rgb * light, clearness), 1.0);
}
